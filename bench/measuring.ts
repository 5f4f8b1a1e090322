function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))]!;
}

export function median(samples: number[]): number {
  return quantile(samples, 0.5);
}

export function whole(amount: number): string {
  return Math.round(amount).toLocaleString("en");
}

export function spread(times: number[]): string {
  return `median ${whole(median(times))} ms, p95 ${whole(quantile(times, 0.95))} ms, of ${whole(times.length)}`;
}
