/** A view with a patch of docs/protocol.md. Whatever holds a change is a new object, and the rest is the same one. */

export function patched<View>(view: View, patch: Partial<Record<string, unknown>>): View {
  let result: unknown = view;
  for (const [path, value] of Object.entries(patch)) result = put(result, path.split("/"), value);
  return result as View;
}

function put(part: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  if (!Array.isArray(part)) {
    const fields = part as Record<string, unknown>;
    return { ...fields, [step]: put(fields[step], rest, value) };
  }
  const [start = 0, end] = step.split(":").map(Number);
  const items = end === undefined ? [put(part[start], rest, value)] : (value as unknown[]);
  return [...part.slice(0, start), ...items, ...part.slice(end ?? start + 1)];
}
