import { signal } from "@preact/signals";

const SHOWN_FOR = 4_500;
const message = signal("");
let hide: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(hide);
  hide = setTimeout(() => {
    message.value = "";
  }, SHOWN_FOR);
}

export const Toast = () => (
  <div class="toast" role="status">
    {message.value && <p>{message.value}</p>}
  </div>
);
