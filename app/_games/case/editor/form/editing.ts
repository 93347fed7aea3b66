import { useEditing as useAnyEditing, type Editing } from "@/app/_editor/editing";
import type { Draft } from "@/lib/cases/draft/draft";

export const useEditing = (): Editing<Draft> => useAnyEditing<Draft>();
