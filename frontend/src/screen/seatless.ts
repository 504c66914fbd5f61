import { me } from "../net/room";
import { route } from "../route";

/** Whether to offer this device a seat. One that only shows the game, or runs it, needs none. */
export const seatless = () => !route.value.screen && !me().seat && !me().owner && !me().console;
