"use client";

import { useParams, useRouter } from "next/navigation";
import { Suspense } from "react";
import type { ReactNode } from "react";

import { Button, LinkButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Empty, Loaded, Notice } from "@/components/ui/states";
import { isUnanswered } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import { useOpenDialog } from "@/lib/client/storage";
import type { Invitation } from "@/lib/server/access/seats";
import { listed } from "@/lib/words";
import { BuilderButton } from "../builder/builder-button";
import { useAct } from "../ui/acting";
import { lazyPart } from "../ui/lazy-part";

const CreationSteps = lazyPart(async () => ({ default: (await import("../creation/creation-steps")).CreationSteps }));

const HELD = { no: "", "by you": "Yours", "by another": "On another phone. Ask for it" };

const ASK_AGAIN_MS = 4000;

export function JoinScreen(): ReactNode {
  const router = useRouter();
  const path = `/join/${useParams<{ code: string }>().code}`;
  // A phone with no seat has no stream, and the referee may be adding its character just now.
  const invitation = useApi<Invitation>(path, undefined, ASK_AGAIN_MS);
  const [making, setMaking] = useOpenDialog(`${path} making`, false);
  const act = useAct();
  const seated = (): void => router.push("/phone");

  if (invitation.error && !(invitation.data && isUnanswered(invitation.error)))
    return (
      <Notice title="You cannot join just now" action={<LinkButton href="/join">Type a code</LinkButton>}>
        {invitation.error.message}
      </Notice>
    );
  return (
    <main className="mx-auto flex max-w-sm flex-col gap-2.5 px-5 pt-[8dvh] pb-6">
      <Loaded query={invitation}>
        {({ campaign, party, characters, guided, builds, locked, leaving }) => (
          <>
            <p className="text-muted">
              {campaign} · {party}
            </p>
            <h1 className="mb-2 font-serif text-3xl font-semibold">Who are you?</h1>
            {locked && (
              <p className="text-sm text-muted">
                Joining is locked. If one of these is yours, the referee can let you back in.
              </p>
            )}
            {leaving.length > 0 && (
              <p role="alert" className="rounded-xl border border-gold p-3 text-sm">
                This phone plays {listed(leaving)} in another party. Picking someone here gives that seat up.
              </p>
            )}
            {characters.map(({ id, name, held }) => (
              <button
                key={id}
                type="button"
                onClick={() => act("POST", path, { characterId: id }, seated)}
                className="flex min-h-15 items-center justify-between gap-3 rounded-xl border border-line bg-panel px-4 text-left hover:border-muted"
              >
                <span className="text-lg font-semibold">{name}</span>
                <span className="text-right text-xs text-muted">{HELD[held]}</span>
              </button>
            ))}
            {guided && builds && (
              <BuilderButton
                label="Make a new character"
                path={`${path}/builder`}
                errand="all"
                into={path}
                onMade={seated}
              />
            )}
            {guided && !builds && <Button onClick={() => setMaking(true)}>Make a new character</Button>}
            {making && (
              <Dialog title="Your character" width="medium" guarded onClose={() => setMaking(false)}>
                <Suspense>
                  <CreationSteps path={`${path}/creation`} into={path} onDone={() => (setMaking(false), seated())} />
                </Suspense>
              </Dialog>
            )}
            {characters.length === 0 && !guided && (
              <Empty>This party has no characters yet. Your referee adds them on the Party screen.</Empty>
            )}
          </>
        )}
      </Loaded>
    </main>
  );
}
