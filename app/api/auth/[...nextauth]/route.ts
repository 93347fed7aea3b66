import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { currentAuthOptions } from "@/app/_auth/instructor";

async function handle(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  return NextAuth(request, context, await currentAuthOptions()) as Promise<Response>;
}

export { handle as GET, handle as POST };
