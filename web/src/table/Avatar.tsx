import { Cup } from "../dice/Cup";
import { Portrait } from "../dice/Portrait";

/** A seat's cup, and on a bot's, its face. */
export function Avatar({ seat, character }: { seat: number; character?: string | null }) {
  return (
    <span class="avatar">
      <Cup player={seat} />
      <Portrait character={character} />
    </span>
  );
}
