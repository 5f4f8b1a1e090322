import type { UseQueryResult } from "@tanstack/react-query";
import type { ApiError } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import type { Field } from "@/lib/rules/engine/forms";
import { useLines } from "../play/lines";

/** The phone asks for it ahead of time, so that the sheet can be edited with no link. */
export function useSheetForm(): UseQueryResult<Field[], ApiError> {
  return useApi(useLines().path && "/seat/sheet-form");
}
