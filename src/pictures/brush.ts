import type { SKRSContext2D } from "@napi-rs/canvas";
import layout from "#data/art/layout.json" with { type: "json" };
import { loadPiece } from "./art.ts";
import { write } from "./pen.ts";

export interface Spot {
  x: number;
  y: number;
  scale: number;
  mirrored?: boolean;
}

interface Sign extends Spot {
  /** Degrees, clockwise. */
  tilt: number;
  /** The room for text, and its largest size, in pixels. */
  width: number;
  size: number;
  colour: string;
}

const origin: Spot = { x: 0, y: 0, scale: 1 };

/** Puts one drink's pieces on a canvas. Await each call: they share the context's transform. */
export class Brush {
  readonly context: SKRSContext2D;
  readonly #drink: string;

  constructor(context: SKRSContext2D, drink: string) {
    this.context = context;
    this.#drink = drink;
  }

  /** Draws nothing when there is no such piece. */
  async draw(name: string, spot: Spot = origin, colour?: string): Promise<void> {
    const piece = await loadPiece(this.#drink, name, colour);
    if (piece === undefined) return;
    await this.at(spot, (): void => this.context.drawImage(piece.image, piece.left, piece.top));
  }

  /** Repeats a piece over the whole picture. */
  async tile(name: string): Promise<void> {
    const piece = await loadPiece(this.#drink, name);
    if (piece === undefined) return;
    for (let y = 0; y < layout.height; y += piece.image.height) {
      for (let x = 0; x < layout.width; x += piece.image.width) this.context.drawImage(piece.image, x, y);
    }
  }

  async sign(name: string, sign: Sign, text: string): Promise<void> {
    const { context } = this;
    await this.at(sign, async (): Promise<void> => {
      context.rotate((sign.tilt * Math.PI) / 180);
      await this.draw(name);
      // Centres the capitals; the "middle" baseline moves with the fallback font.
      const { size, width: room, colour } = sign;
      write(context, text, 0, size * 0.32, { size, room, colour, align: "center" });
    });
  }

  /** Runs `paint` with the origin moved to a spot. */
  async at(spot: Spot, paint: () => void | Promise<void>): Promise<void> {
    this.context.save();
    this.context.translate(spot.x, spot.y);
    this.context.scale(spot.mirrored ? -spot.scale : spot.scale, spot.scale);
    await paint();
    this.context.restore();
  }
}
