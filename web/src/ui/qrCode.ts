import { renderSVG } from "uqr";

/** Return the address of a picture of `text` as a QR code. */
export function qrCode(text: string): string {
  // A screen does not get scratched, so the least error correction gives the largest squares.
  const picture = renderSVG(text, { ecc: "L", boostEcc: true, border: 4, pixelSize: 1 });
  // Without crisp edges, hairlines show between the squares.
  const crisp = picture.replace("<svg ", '<svg shape-rendering="crispEdges" ');
  return `data:image/svg+xml,${encodeURIComponent(crisp)}`;
}
