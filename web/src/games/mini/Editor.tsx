/** Sets up a mini-game in chess's editor, with a goal in place of castling. */

import { useState } from "preact/hooks";
import { t } from "../../text";
import { Choice } from "../../ui/forms";
import { Editor as ChessEditor } from "../chess/Editor";
import type { EditorProps } from "../game";
import { GOALS, type Goal, type MiniView } from "./view";

// not-text: a position
const PAWN_WAR = "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1";

export function Editor({ onDone, ...props }: EditorProps<MiniView>) {
  const [goal, setGoal] = useState(props.view.goal);
  return (
    <ChessEditor
      {...props}
      chess960={false}
      usualFen={PAWN_WAR}
      onDone={(options) => onDone({ ...options, goal })}
      rules={
        <Choice
          legend={t("mini.goal")}
          values={[...GOALS]}
          chosen={goal}
          label={(each: Goal) => t(`mini.goal.${each}`)}
          onChoose={setGoal}
        />
      }
    />
  );
}
