/** How much of their quota a member has used, and a way to delete the imports that the search finds. */

import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { t } from "../text";
import { Alert } from "../ui/errors";
import { WaryButton } from "../ui/WaryButton";
import { countImports, deleteImports, type Filters } from "./api";

interface Props {
  filters: Filters;
  revision: number;
  onDeleted(): void;
}

export function KeptImports({ filters, revision, onDeleted }: Props) {
  const { value } = useFetched(() => countImports(filters), [revision]);
  const [step, setStep] = useState<"asking" | "deleting">();
  const [error, setError] = useState<string>();
  if (!value) return null;
  const { kept, quota, deletable: count } = value;

  async function confirm() {
    setStep("deleting");
    setError(undefined);
    await deleteImports(filters, count).catch((error: Error) => setError(error.message));
    setStep(undefined);
    onDeleted();
  }

  return (
    <>
      {quota !== null && <p class="muted small">{t("import.quota", { kept, quota })}</p>}
      {count > 0 && (
        <button
          type="button"
          class="button"
          aria-expanded={step === "asking"}
          aria-disabled={step === "deleting"}
          onClick={() => step !== "deleting" && setStep(step ? undefined : "asking")}
        >
          {step === "deleting" ? t("import.deleting") : t("import.delete", { count })}
        </button>
      )}
      {step === "asking" && (
        <>
          <p class="small">{t("import.deleting_is_final")}</p>
          <WaryButton tone="danger" onClick={confirm}>
            {t("import.delete_for_good")}
          </WaryButton>
        </>
      )}
      <Alert message={error} />
    </>
  );
}
