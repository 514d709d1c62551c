// Turns the bytes of a level or a map into text.

/**
 * Text from a file as any editor may have saved it.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const [first, second] = bytes;
  const head = new TextDecoder().decode(bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(head)?.[1];
  const wide = first === 0xff || second === 0 ? 'utf-16le' : (first === 0xfe || first === 0) && 'utf-16be';
  for (const encoding of [wide, 'utf-8', /^utf/i.test(declared ?? '') ? '' : declared, 'shift_jis']) {
    try {
      if (encoding) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding.
    }
  }
  return new TextDecoder('windows-1252').decode(bytes);
}
