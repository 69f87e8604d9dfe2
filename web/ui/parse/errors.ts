export const inputMessages = {
  NOT_A_NUMBER: (got: string) => `expected a number such as 12, 1,000, 1e6 or 5M, got ${got}`,
  NOT_A_RATE: (got: string) => `expected a rate above 0 and below 100%, such as 1% or 0.01, got ${got}`,
  NOT_UTF8: (name: string) => `${name} is not UTF-8 text: save it as UTF-8 and try again`,
  FILE_TOO_LARGE: (name: string, limit: string) => `${name} is over the limit of ${limit}`,
};
