import {
  ArrowBigUpDash,
  Award,
  ClipboardList,
  DoorOpen,
  Ear,
  HandHeart,
  HandHelping,
  Handshake,
  Laugh,
  MessageSquareText,
  Plane,
  Pointer,
  Presentation,
  ShieldAlert,
  Shirt,
  Swords,
  TentTree,
  Waypoints,
  Weight,
  Wine,
  type LucideIcon,
} from "lucide-react";
import type { CSSProperties } from "react";
import type { Family } from "@/lib/games/promotion/card";
import type { Card } from "@/lib/games/promotion/deck";

export const CARD_ICONS: Record<Card, LucideIcon> = {
  ask: HandHelping,
  assign: ClipboardList,
  blame: Pointer,
  broker: Waypoints,
  burden: Weight,
  challenge: ShieldAlert,
  claim: Award,
  collaborate: Handshake,
  compete: Swords,
  escalate: ArrowBigUpDash,
  feedback: MessageSquareText,
  gossip: Ear,
  humor: Laugh,
  network: Wine,
  offsite: TentTree,
  opportunity: Plane,
  outfit: Shirt,
  "outside-offer": DoorOpen,
  presentation: Presentation,
  volunteer: HandHeart,
};

/** Challenge has no colour of its own, which a neighbour could spot from afar. */
const TINTS: Record<Family, string> = {
  force: "#a83a32",
  reaction: "#a83a32",
  partnership: "#1d6f5a",
  approval: "#2a5f9e",
  advancement: "#a2560f",
  chance: "#5d566e",
};

/** Sets `--tint`, a colour that takes white text in light and dark alike. */
export function tintOf(family: Family): CSSProperties {
  return { "--tint": TINTS[family] } as CSSProperties;
}
