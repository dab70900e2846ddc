/** Asks the server over HTTP. Each call rejects with an Error whose message is fit to show to a player. */

import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../text";
import { parseReply } from "../text/givenNames";
import { pgnFaultText } from "../text/pgnFaults";
import type { Refusal } from "./types";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The server answered, and said no. */
export class Refused extends Error {
  readonly code: string;

  constructor(refusal: Refusal) {
    const { params } = refusal;
    const cause = params?.cause && pgnFaultText(`${params.cause}`);
    super(refusalText({ ...refusal, params: { ...params, cause } }));
    this.code = refusal.code;
  }
}

/** `path` follows `/v1`. A file or other Blob is sent as it is, and any other body as JSON. */
export async function request<Reply = void>(
  method: Method,
  path: string,
  body?: object,
  token?: string,
  signal?: AbortSignal,
): Promise<Reply> {
  const raw = body instanceof Blob;
  // not-text: HTTP
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const content = raw ? body : JSON.stringify(body);
  const response = await fetch(`/v1${path}`, { method, headers, body: content, signal }).catch(() => null);
  if (response?.status === 204) return undefined as Reply;
  const reply = await response
    ?.text()
    .then(parseReply)
    .catch(() => null);
  if (!response?.ok || !reply) throw reply?.message ? new Refused(reply) : new Error(t("errors.unreachable"));
  return reply;
}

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
