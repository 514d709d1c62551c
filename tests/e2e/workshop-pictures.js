// Pictures for the workshop's tests, made in the page. Each function stands alone, so that it can be sent there.

/** What fixtures/workshop/photo.jpg says in its EXIF. */
export const SECRET = '12 Example Street';

/** Pictures of each format with `secret` in their metadata, in base64 by name. */
export function notedPictures(secret) {
  const draw = (width, height, type) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    Object.assign(context, { fillStyle: 'blue' }).fillRect(0, 0, width, height);
    Object.assign(context, { fillStyle: 'red' }).fillRect(0, height / 2, width / 2, height / 2);
    return atob(canvas.toDataURL(type).split(',')[1]);
  };
  const bigEndian = (number, size) =>
    Array.from({ length: size }, (_, at) => String.fromCharCode((number >>> (8 * (size - 1 - at))) & 255)).join('');
  const littleEndian = (number) => [...bigEndian(number, 4)].reverse().join('');
  // One entry: orientation 6, a quarter turn to the right.
  const exif = `Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0${secret}`;
  const [jpeg, png, webp] = [draw(1600, 1200, 'image/jpeg'), draw(12, 8, 'image/png'), draw(1600, 1200, 'image/webp')];
  const xmp = `XMP ${littleEndian(secret.length * 2)}${secret}${secret}`;
  const frame = '\x21\xf9\x04\0\x0a\0\0\0\x2c\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0';
  const pictures = {
    'turned.jpg': `\xff\xd8\xff\xe1${bigEndian(exif.length + 2, 2)}${exif}${jpeg.slice(2)}${secret}`,
    // Browsers pass over a note whose checksum is wrong.
    'noted.png': `${png.slice(0, -12)}${bigEndian(secret.length + 2, 4)}tEXta\0${secret}\0\0\0\0${png.slice(-12)}`,
    'large.webp': `RIFF${littleEndian(webp.length - 8 + xmp.length)}${webp.slice(8)}${xmp}`,
    'moving.gif': `GIF89a\x01\0\x01\0\x80\0\0\xff\0\0\0\0\xff\x21\xfe${bigEndian(secret.length, 1)}${secret}\0${frame}${frame};`,
    'drawing.svg': `<!-- ${secret} --><svg xmlns="http://www.w3.org/2000/svg" xmlns:s="urn:editor" s:docname="${secret}" viewBox="0 0 4 3" onload="alert(1)"><metadata>${secret}</metadata><script>alert(2)</script><defs><rect id="r" width="4" height="3"/></defs><use href="#r"/></svg>`,
  };
  return Object.fromEntries(Object.entries(pictures).map(([name, text]) => [name, btoa(text)]));
}

/** Three JPEGs in base64 that compress as photos do, with detail at every scale. */
export function photos() {
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return [0, 1, 2].map(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    for (let cells = 4, layer = 1; cells < 2000; cells *= 3, layer++) {
      const noise = new ImageData(cells, cells);
      for (let at = 0, light; at < noise.data.length; at++) {
        if (at % 4 === 0) light = random() * 170;
        noise.data[at] = at % 4 === 3 ? 255 : light + random() * 85;
      }
      const tile = Object.assign(document.createElement('canvas'), { width: cells, height: cells });
      tile.getContext('2d').putImageData(noise, 0, 0);
      Object.assign(context, { globalAlpha: 1 / layer }).drawImage(tile, 0, 0, 2000, 1500);
    }
    return canvas.toDataURL('image/jpeg', 0.95).split(',')[1];
  });
}
