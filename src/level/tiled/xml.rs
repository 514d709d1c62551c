//! XML to a tree.

use super::node::{DEEPEST, Fault, Node, Tally};
use xmlparser::{ElementEnd, Reference, StrSpan, Stream, Token, Tokenizer};

/// One call of [`parse`] reads about this many bytes.
const STRIDE: usize = 1 << 20;

/// How far a text has been read.
#[derive(Default)]
pub struct Progress {
    at: usize,
    /// The document, then the elements that are open.
    open: Vec<Node>,
    tally: Tally,
}

/// Reads on, and gives the root once the text has ended.
pub fn parse(
    text: &str,
    Progress { at, open, tally }: &mut Progress,
) -> Result<Option<Node>, Fault> {
    let mut tokens = Tokenizer::from_fragment(text, *at..text.len());
    if *at == 0 {
        (tokens, *open) = (Tokenizer::from(text), vec![Node::default()]);
    }
    loop {
        let here = tokens.stream().pos();
        let Some(token) = tokens.next() else { break };
        let unfinished = || !text.as_bytes()[here..].contains(&b'>');
        let token =
            token.map_err(|_| if unfinished() { Fault::CutOff } else { Fault::At(here) })?;
        let node = open.last_mut().ok_or(Fault::At(here))?;
        match token {
            Token::ElementStart { local, .. } => open.push(Node::named(&local)),
            Token::Attribute { local, value, .. } => {
                let mut unescaped = String::new();
                unescape(value, &mut unescaped)?;
                node.attributes.push((local.as_str().into(), unescaped));
            }
            Token::Text { text } => unescape(text, &mut node.text)?,
            Token::Cdata { text, .. } => node.text.push_str(&text),
            Token::ElementEnd { end: ElementEnd::Open, .. } => {}
            Token::ElementEnd { end, .. } => {
                if matches!(end, ElementEnd::Close(_, name) if *name != node.name) {
                    return Err(Fault::At(here));
                }
                let (Some(node), Some(parent)) = (open.pop(), open.last_mut()) else {
                    return Err(Fault::At(here));
                };
                adopt(parent, node, tally)?;
                if here > *at + STRIDE && open.len() > 1 {
                    *at = tokens.stream().pos();
                    return Ok(None);
                }
            }
            _ => {}
        }
        if open.len() > DEEPEST {
            return Err(Fault::TooDeep);
        }
    }
    let root = open.pop().filter(|_| open.is_empty()).and_then(|mut top| top.children.pop());
    root.map(Some).ok_or(Fault::CutOff)
}

/// Cells that are written as elements become CSV, which takes far less memory.
fn adopt(parent: &mut Node, node: Node, tally: &mut Tally) -> Result<(), Fault> {
    if node.name == "tile" && (parent.name == "data" || parent.name == "chunk") {
        parent.text.push_str(node.attribute("gid").unwrap_or("0"));
        parent.text.push(',');
    } else {
        (0..=node.attributes.len()).try_for_each(|_| tally.add())?;
        parent.children.push(node);
    }
    Ok(())
}

fn unescape(span: StrSpan, out: &mut String) -> Result<(), Fault> {
    let mut rest = span.as_str();
    while let Some(ampersand) = rest.bytes().position(|byte| byte == b'&') {
        let (plain, reference) = rest.split_at(ampersand);
        let mut stream = Stream::from(reference);
        let Ok(Reference::Char(c)) = stream.consume_reference() else {
            return Err(Fault::At(span.end() - reference.len()));
        };
        out.push_str(plain);
        out.push(c);
        rest = &reference[stream.pos()..];
    }
    out.push_str(rest);
    Ok(())
}
