import { signingOut } from "@/app/_auth/student";
import { DONE } from "@/lib/engine/result";

export async function POST(request: Request): Promise<Response> {
  const except = new URL(request.url).searchParams.get("except");
  return Response.json(DONE, { headers: await signingOut(except) });
}
