export function DeadEnd({ title, children }: { title: string; children: string }) {
  return (
    <section class="dead-end card stack">
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <a class="button primary" href="/">
        Back to the games
      </a>
    </section>
  );
}
