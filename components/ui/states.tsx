import type { ReactNode } from "react";

/** A whole screen that has one thing to say. */
export function Notice({
  title,
  children,
  action,
}: {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  return (
    <main className="mx-auto flex min-h-[70dvh] max-w-sm flex-col items-center justify-center gap-4 p-6 text-center">
      <h1 className="font-serif text-2xl font-semibold">{title}</h1>
      <p className="text-muted">{children}</p>
      {action}
    </main>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col items-center gap-3 px-6 py-10 text-center text-muted">{children}</div>;
}

export function Problem({ error }: { error: { message: string } | null | undefined }): ReactNode {
  return error ? (
    <p role="alert" className="text-sm text-bad">
      {error.message}
    </p>
  ) : null;
}

/** Shows a query's answer, or that it is on its way, or why it is not coming. */
export function Loaded<T>({
  query,
  waiting = "Loading…",
  children,
}: {
  query: { data: T | undefined; error: Error | null };
  waiting?: string;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return <Empty>{query.error ? <Problem error={query.error} /> : <span role="status">{waiting}</span>}</Empty>;
}
