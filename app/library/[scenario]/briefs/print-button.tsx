"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";

export function PrintButton(): ReactNode {
  return (
    <Button tone="primary" onClick={() => print()}>
      <Printer />
      Print
    </Button>
  );
}
