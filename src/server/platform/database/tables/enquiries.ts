export type EnquiryShared = {};

export type EnquiryRows = {};

export const ENQUIRY_TABLES = {} satisfies Record<keyof EnquiryRows, true>;
