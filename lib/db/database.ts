import type { PrismaClient } from "./generated/client";

export type Database = PrismaClient;
