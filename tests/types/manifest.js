// Makes types/custom-elements.json, which editors read, from the types and the manual. Run it to write the file.

import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const MANIFEST = pathOf('types/custom-elements.json');

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** What types/taco-game.d.ts says of the element. */
function fromTypes() {
  const program = ts.createProgram([pathOf('types/taco-game.d.ts')], {
    strict: true,
    types: [],
    lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
  });
  const checker = program.getTypeChecker();
  const { statements } = program.getSourceFile(pathOf('types/taco-game.d.ts'));
  const declared = (name) => statements.find((statement) => statement.name?.text === name);
  const about = ({ name }) => ({
    name: name.text,
    description: oneLine(ts.displayPartsToString(checker.getSymbolAtLocation(name).getDocumentationComment(checker))),
  });
  const typeOf = ({ type }) => ({ text: oneLine(type.getText()) });
  // Spelt out, so that an editor can offer each value.
  const valuesOf = (member) => ({
    text: ts.isTypeReferenceNode(member.type)
      ? checker
          .getTypeFromTypeNode(member.type)
          .types.map((type) => (type.isStringLiteral() ? `'${type.value}'` : 'string'))
          .join(' | ')
      : member.type.getText(),
  });

  const attributes = declared('TacoAttributes').members.map((member) => ({
    ...about(member),
    type: valuesOf(member),
    fieldName: member.name.text.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  }));
  const properties = checker.getTypeAtLocation(declared('TacoProperties'));
  const reflected = attributes.map(({ name, description, fieldName }) => {
    const text = checker.typeToString(checker.getTypeOfSymbol(properties.getProperty(fieldName)));
    return { kind: 'field', name: fieldName, description, type: { text }, attribute: name, reflects: true };
  });
  const parameter = (it) => ({ name: it.name.text, type: typeOf(it), optional: Boolean(it.questionToken) });
  const members = declared('TacoGameElement').members.map((member) =>
    ts.isMethodSignature(member)
      ? {
          kind: 'method',
          ...about(member),
          parameters: member.parameters.map(parameter),
          return: { type: typeOf(member) },
        }
      : { kind: 'field', ...about(member), type: typeOf(member), readonly: true },
  );
  const events = declared('TacoEventMap').members.map((member) => ({ ...about(member), type: typeOf(member) }));
  const roles = declared('TacoRoles').members.map(({ name }) => name.text);
  return {
    description: about(declared('TacoGameElement')).description,
    attributes,
    members: [...reflected, ...members],
    events,
    roles,
  };
}

/** The custom properties in the table under "Styling" in docs/element.md, and the parts in the sentence that lists them. */
function fromManual(roles) {
  const styling = readFileSync(pathOf('docs/element.md'), 'utf8')
    .split(/^## /m)
    .find((section) => section.startsWith('Styling'));
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  const rows = [...styling.matchAll(/^\| (.*?) \|(.*)/gm)];
  const cssProperties = rows.flatMap(([, description, cell]) =>
    names(cell, /`(--taco-[a-z-]+)`/g).map((name) => ({ name, description })),
  );
  const parts = names(/`::part\(\)`:([^.]*)\./.exec(styling)[1], /`([a-z-]+)`/g);
  return { cssProperties, cssParts: [...parts, ...roles].map((name) => ({ name })) };
}

export function manifest() {
  const { roles, ...typed } = fromTypes();
  const [name, tagName, path] = ['TacoGameElement', 'taco-game', 'dist/taco-game.js'];
  const declaration = {
    kind: 'class',
    name,
    tagName,
    customElement: true,
    superclass: { name: 'HTMLElement', package: 'global:' },
    ...typed,
    ...fromManual(roles),
  };
  const definition = { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } };
  return `${JSON.stringify({ schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations: [declaration], exports: [definition] }] }, null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(MANIFEST, manifest());
