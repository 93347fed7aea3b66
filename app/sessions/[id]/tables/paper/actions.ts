"use server";

import { sessionAction } from "@/app/_auth/session-action";
import { nameSchema } from "@/lib/sessions/name-schemas";
import { addPlayer } from "@/lib/sessions/paper/add-player";

export const addPaperPlayer = sessionAction(nameSchema, addPlayer);
