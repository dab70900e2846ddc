import { useEffect, useState } from "preact/hooks";

/** Calls `load` whenever `inputs` change. The last value stays until the next arrives; late answers are dropped. */
export function useFetched<Value>(load: () => Promise<Value>, inputs: unknown[]) {
  const [result, setResult] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: Error) => wanted && setResult(({ value }) => ({ value, error: error.message })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
