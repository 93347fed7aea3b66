import { runtime } from "@/lib/server/runtime";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  try {
    await runtime().db.$queryRaw`SELECT 1`;
    return Response.json({ database: "up" });
  } catch {
    return Response.json({ database: "down" }, { status: 503 });
  }
}
