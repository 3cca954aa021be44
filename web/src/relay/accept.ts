import { ApiError } from "../api/requests";
import { savedSeats } from "../table/savedSeats";
import { invitationIn } from "./link";
import { saveShared, sharedTable } from "./saved";

/** Save a link's invitation, or return why it cannot be used. */
export function accept(code: string, text: string): ApiError | undefined {
  const [invitation, known] = [invitationIn(text), sharedTable(code)];
  if (!invitation) return new ApiError(422, "relay.link.damaged");
  // Refuse a link whose code is known with other keys: it would be sent this device's tokens.
  const clashes = known
    ? known.invitation.key !== invitation.key || known.invitation.secret !== invitation.secret
    : savedSeats(code).length > 0;
  if (clashes) return new ApiError(409, "relay.link.clashes");
  if (!known?.secretKey) saveShared(code, { invitation });
  return undefined;
}
