"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input, Labelled } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useKept } from "@/lib/client/storage";

export function CodeScreen({ expiredLink = false }: { expiredLink?: boolean }): ReactNode {
  const router = useRouter();
  const [typed, setTyped] = useKept("join code", "");
  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const join = useMutation({
    mutationFn: () => api("GET", `/join/${code}`),
    onSuccess: () => router.push(`/join/${code}`),
  });
  return (
    <main className="mx-auto flex max-w-sm flex-col gap-5 px-5 pt-[14dvh]">
      <h1 className="font-serif text-3xl font-semibold">Tableside</h1>
      {expiredLink && (
        <Problem
          error={{
            message:
              "That sign-in link is used up or out of date. Tableside prints a new one each time it starts. On a club's server, ask whoever runs it.",
          }}
        />
      )}
      <form onSubmit={(event) => (event.preventDefault(), join.mutate())} className="flex flex-col gap-3">
        <Labelled label="The party's code" hint="Your referee finds it under Invite players.">
          {(control) => (
            <Input
              {...control}
              autoCapitalize="characters"
              spellCheck={false}
              className="h-14! w-full text-center text-2xl! font-bold tracking-[0.2em] uppercase"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Labelled>
        <Problem error={join.error} />
        <Button type="submit" look="primary" disabled={code === ""}>
          Join
        </Button>
      </form>
      <p className="text-sm text-muted">Are you the referee? Open the link that Tableside printed when it started.</p>
    </main>
  );
}
