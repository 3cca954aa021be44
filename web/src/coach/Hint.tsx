export const Hint = (_: { view: import("../api/types").TableView; token: string }) => null;
