import type { ReactNode } from "react";
import { RoleBrief } from "@/app/_ui/role-brief";
import { useCase } from "./use-case";

export function Brief(): ReactNode {
  return <RoleBrief content={useCase().content} />;
}
