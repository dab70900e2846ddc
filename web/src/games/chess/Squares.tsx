/** Draws the squares, with their marks and coordinates. */

import { usePreference } from "../../preferences/store";
import { range } from "../Grid";
import { cellOf, squareAt } from "./view";

export type Mark =
  "last-move" | "check" | "premove" | "hint" | "selected" | "target" | "capture" | "under-pointer";

/** Empty squares of 40 by 40, with a light one at the top left. */
export function Chequer({ side }: { side: number }) {
  const length = 40 * side;
  const stripes = range(side)
    .filter((index) => index % 2)
    .map((index) => `M${40 * index} 0h40v${length}h-40zM0 ${40 * index}h${length}v40H0z`);
  return (
    <g shape-rendering="crispEdges">
      <rect width={length} height={length} fill="var(--square-light)" />
      <path d={stripes.join("")} fill="var(--square-dark)" fill-rule="evenodd" />
    </g>
  );
}

/** All that lies under the pieces. */
export function Squares({ viewpoint, marks }: { viewpoint: number; marks: [square: string, Mark][] }) {
  const [dots] = usePreference("move_dots");
  const shown = marks.filter(([, mark]) => dots || (mark !== "target" && mark !== "capture"));
  return (
    <>
      <Chequer side={8} />
      {shown.map(([square, mark]) => {
        const [row, col] = cellOf(square, viewpoint);
        return (
          <g data-square={square} transform={`translate(${40 * col} ${40 * row})`}>
            {shapeOf(mark)}
          </g>
        );
      })}
    </>
  );
}

export function Coordinates({ viewpoint }: { viewpoint: number }) {
  const [wanted] = usePreference("coordinates");
  if (!wanted) return null;
  return (
    <g class="coordinates">
      {range(8).map((index) => (
        <>
          <text class={index % 2 ? "on-dark" : undefined} x={1.2} y={40 * index + 1.2} dy="0.8em">
            {squareAt([index, 0], viewpoint)[1]}
          </text>
          <text class={index % 2 ? undefined : "on-dark"} x={40 * index + 38.8} y={318} text-anchor="end">
            {squareAt([7, index], viewpoint)[0]}
          </text>
        </>
      ))}
    </g>
  );
}

function shapeOf(mark: Mark) {
  switch (mark) {
    case "target":
      return <circle class="marker target" cx={20} cy={20} r={6} />;
    case "capture":
      return <path class="marker target" d="M0 0h11L0 11zM40 0v11L29 0zM40 40H29l11-11zM0 40V29l11 11z" />;
    case "check":
      return <circle class="marker check" cx={20} cy={20} r={17} />;
    default:
      return <rect class={`marker ${mark}`} width={40} height={40} />;
  }
}
