// The Library's earlier address.
export { default, metadata } from "../library/page";
