import { renderSVG } from "uqr";

export function QrCode({ text, label }: { text: string; label: string }) {
  const picture = renderSVG(text, { ecc: "M", border: 4, pixelSize: 1 });
  // Without crisp edges, hairlines show between the squares.
  const crisp = picture.replace("<svg ", '<svg shape-rendering="crispEdges" ');
  return <img src={`data:image/svg+xml,${encodeURIComponent(crisp)}`} alt={label} />;
}
