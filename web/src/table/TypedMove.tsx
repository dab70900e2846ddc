import { useState } from "preact/hooks";

/** The server reads the text as typed: in chess, "bxc3" and "Bxc3" are different moves. */
export function TypedMove({ example, onMove }: { example?: string; onMove(move: string): Promise<boolean> }) {
  const [text, setText] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    const move = text.trim();
    if (!move) return;
    setText("");
    if (!(await onMove(move))) setText((typedSince) => typedSince || move);
  }

  return (
    <form class="typed-move" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={example ? `Type a move, such as ${example}` : "Type a move"}
        autocapitalize="off"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={20}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
