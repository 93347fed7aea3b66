"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

export function PrintButton({ label = "Print" }: { label?: string }): ReactNode {
  return (
    <Button tone="primary" onClick={() => print()}>
      <Printer />
      {label}
    </Button>
  );
}
