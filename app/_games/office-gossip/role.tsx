import type { ReactNode } from "react";
import { countOf, slanderDealt, type Card, type Role } from "@/lib/games/office-gossip/cards";
import { CardFace } from "./card-face";

export const ROLE_TITLES: Record<Role, string> = {
  gossip: "You are the gossip",
  manager: "You are a manager",
};

export function aimOf(role: Role, seatCount: number): string {
  return role === "gossip"
    ? `Get ${slanderDealt(seatCount)} managers demoted, or be picked when you whispered No Comment. Never be picked with your Slander.`
    : "Be picked when the pile is clean and rich in Brownie Points. Then help to catch the gossip with Slander in it.";
}

/** All of a hand's cards of one kind. */
export function Stack({ card, hand }: { card: Card; hand: Card[] }): ReactNode {
  const count = countOf(hand, card);
  return (
    <span className="relative block">
      <CardFace card={card} discreet />
      {count > 1 && (
        <span className="absolute -top-1.5 -right-1.5 rounded-full bg-ink px-1.5 text-xs font-semibold text-card phone:-top-1 phone:-right-0.5 phone:z-1 phone:px-1 phone:text-[10px]">
          {`×${count}`}
        </span>
      )}
    </span>
  );
}
