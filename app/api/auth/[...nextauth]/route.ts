import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { currentAuthOptions } from "@/app/_auth/instructor";

function handle(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  return NextAuth(request, context, currentAuthOptions()) as Promise<Response>;
}

export { handle as GET, handle as POST };
