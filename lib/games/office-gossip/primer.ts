import type { Primer } from "@/lib/engine/optional/homework";

export const primer: Primer = {
  rules: [
    {
      title: "The roles",
      text: "One player is secretly the gossip, and the rest are managers. You learn which you are at the table.",
    },
    {
      title: "Whisper",
      text: "In each round, everyone plays one card face down. Only the gossip holds Slander, and only managers hold Brownie Points. Everyone holds No Comment.",
    },
    {
      title: "Point",
      text: "Talk, and point at a scapegoat who has not been one yet. A majority decides. You may claim anything, true or false.",
    },
    {
      title: "A manager is picked",
      text: "The pile is shuffled and shown, and they score its Brownie Points. If it is clean, they are safe. If it holds Slander, they are demoted, and only talk from then on.",
    },
    {
      title: "The gossip is picked",
      text: "If the pile holds Slander, the gossip is caught, and the safe manager with the most points wins. If it is clean, the gossip wins at once.",
    },
    {
      title: "Too many demotions",
      text: "The gossip also wins once more than half of the managers are demoted.",
    },
  ],
  questions: [
    {
      text: "Who can play Slander?",
      options: ["Anyone", "Only the gossip", "Only the scapegoat"],
      right: [1],
      hint: "Read “Whisper” again.",
    },
    {
      text: "The table picks the gossip, and the pile is clean. What happens?",
      options: ["The gossip wins", "The gossip is caught", "The game goes on"],
      right: [0],
      hint: "Finding the gossip is not enough. Read “The gossip is picked” again.",
    },
    {
      text: "You are a manager and are picked, with Slander in the pile. What happens to you?",
      options: ["You are safe", "You become the gossip", "You are demoted"],
      right: [2],
      hint: "Read “A manager is picked” again.",
    },
  ],
};
