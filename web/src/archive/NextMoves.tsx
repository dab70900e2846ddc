import type { NextMove } from "./api";

export function NextMoves({ moves, onPlay }: { moves: NextMove[]; onPlay(uci: string): void }) {
  if (!moves.length) return <p class="muted">No game went on from here.</p>;
  return (
    <div class="next-moves">
      <table>
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Games</th>
            <th scope="col">White · Draw · Black</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((next) => (
            <tr key={next.uci}>
              <th scope="row">
                <button type="button" onClick={() => onPlay(next.uci)}>
                  {next.move}
                </button>
              </th>
              <td>{next.games.toLocaleString()}</td>
              <td>
                <ResultBar {...next} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ResultBar({ white, draws, black }: NextMove) {
  const decided = white + draws + black;
  if (!decided) return <span class="muted">No result</span>;
  return (
    <span class="result-bar" role="img" aria-label={`White won ${white}, ${draws} drawn, Black won ${black}`}>
      {Object.entries({ white, draws, black }).map(([part, games]) => (
        <span class={part} style={{ flexGrow: games }}>
          {games / decided >= 0.2 && `${Math.round((100 * games) / decided)}%`}
        </span>
      ))}
    </span>
  );
}
