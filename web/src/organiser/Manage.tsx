import { type Account, type Card, resetPassword, setStatus } from "../api/organiser";
import { Form } from "../ui/Form";
import { Modal } from "../ui/Modal";

interface Props {
  account: Account;
  onCard(card: Card): void;
  onChange(): void;
  onClose(): void;
}

/** What can be done to one player, each with what it would mean. */
export function Manage({ account: { player, status }, onCard, onChange, onClose }: Props) {
  const reset = () => resetPassword(player.id).then(onCard).then(onClose);
  const make = (status: "active" | "cancelled" | "banned") => () =>
    setStatus(player.id, status).then(onChange).then(onClose);
  return (
    <Modal title={player.name} onClose={onClose}>
      {/* The focus starts on no button, so that a second press of Enter does no harm. */}
      <div class="remedies stack" tabIndex={-1} autofocus>
        {status === "active" && player.kind !== "guest" && (
          <>
            <Form submitLabel="Reset password" tone="plain" onSubmit={reset}>
              <p>For a lost card. They are signed out everywhere, and you get a new card for them.</p>
            </Form>
            <Form submitLabel="Cancel account" tone="plain" onSubmit={make("cancelled")}>
              <p>For someone who has left. They forfeit any live games and cannot sign in until restored.</p>
            </Form>
          </>
        )}
        {status === "active" ? (
          <Form submitLabel="Ban" tone="danger" onSubmit={make("banned")}>
            <p>
              For bad behaviour. They are signed out at once and forfeit any live games.{" "}
              {player.kind === "guest"
                ? "While guests are allowed, they can come back as a new one."
                : "You can restore them later."}
            </p>
          </Form>
        ) : (
          <Form submitLabel="Restore" onSubmit={make("active")}>
            <p>This account is {status}. Once restored, it has its old password, games and ratings.</p>
          </Form>
        )}
      </div>
    </Modal>
  );
}
