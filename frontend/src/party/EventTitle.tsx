import "./title.css";

export const EventTitle = ({ title }: { title: string }) => (
  <p class="event-title" dir="auto" style={{ "--letters": title.length }}>
    <span>{title}</span>
  </p>
);
