export async function loadMap() { throw ['Tiled maps are not ready yet.', 'Tiled']; }
