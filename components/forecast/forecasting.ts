"use client";

import { useQuery } from "@tanstack/react-query";
import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { isUnanswered } from "@/lib/client/api";
import type { ApiError } from "@/lib/client/api";
import { withProgress } from "@/lib/client/progress";
import { useAnswer } from "@/lib/client/queries";
import type { Forecast } from "@/lib/forecast/figures";
import type { Aiming } from "@/lib/rules/engine/ruleset";
import type { Plan } from "@/lib/rules/prep/plans";
import { useCampaign } from "../campaign/context";

export interface Terms {
  plan: Pick<Plan, "groups" | "ambush">;
  rested: boolean;
  tactics: Aiming;
}

export interface Forecasting<Figures> {
  /** Of an earlier plan while `stale`. */
  figures: Figures | null;
  stale: boolean;
  done: boolean;
  error: ApiError | null;
}

/** Long enough that holding down + starts one run, and not ten. */
const SETTLE_MS = 45;
const RETRY_MS = 2000;

/** Changes whenever the party at the table may have. */
export function useTableVersion(): string {
  const { view } = useCampaign();
  // Making or editing a character is no step to undo.
  const party = view.rows.filter(({ character }) => character).map(({ id, brief, hp }) => [id, brief, hp?.max]);
  return [view.partyId, view.undo, view.redo, party].join();
}

/** For a screen on which a forecast is likely to be asked for soon. */
export function useWarmUp(wanted = true): void {
  useAnswer(`${useCampaign().path}/planning/rehearsal`, wanted ? {} : null);
}
/** Runs again on every change, and drops the run that the change made pointless. Null terms ask for nothing. */
export function useForecast(terms: Terms | null): Forecasting<Forecast> {
  return usePlayedOut("forecast", terms);
}

export function usePlayedOut<Figures>(
  question: "forecast" | "day" | "odds",
  terms: object | null,
): Forecasting<Figures> {
  const { path } = useCampaign();
  const version = useTableVersion();
  const [attempt, setAttempt] = useState(0);
  const key = terms && JSON.stringify([terms, version]);
  const [state, setState] = useState<Omit<Forecasting<Figures>, "stale"> & { key: string | null }>({
    key: null,
    figures: null,
    done: false,
    error: null,
  });

  useEffect(() => {
    if (key === null) return;
    const run = new AbortController();
    const show = (figures: Figures | null, done: boolean, error: ApiError | null = null): void => {
      if (!run.signal.aborted) setState({ key, figures, done, error });
    };
    let timer = setTimeout(() => {
      withProgress<Figures, Figures>(
        `${path}/planning/${question}`,
        JSON.parse(key)[0],
        (sofar) => show(sofar, false),
        {
          signal: run.signal,
        },
      ).then(
        (figures) => show(figures, true),
        (error: ApiError) => {
          show(null, true, error);
          if (isUnanswered(error) && !run.signal.aborted) timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
        },
      );
    }, SETTLE_MS);
    return () => (clearTimeout(timer), run.abort());
  }, [path, question, key, attempt]);

  const stale = state.key !== key;
  return { figures: state.figures, stale, done: state.done && !stale, error: stale ? null : state.error };
}

/** One long question about a plan, asked when its dialog opens and dropped when it closes. */
export function useStudy<Answer>(
  question: "tuning" | "bad-night",
  body: Terms & { win?: number; seed?: string },
): UseQueryResult<Answer, ApiError> {
  const { path } = useCampaign();
  return useQuery<Answer, ApiError>({
    queryKey: ["study", path, question, body],
    queryFn: ({ signal }) => withProgress(`${path}/planning/${question}`, body, () => {}, { signal }),
    gcTime: 0,
    staleTime: Infinity,
  });
}
