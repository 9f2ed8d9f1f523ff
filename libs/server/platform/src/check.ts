export interface Finding {
  /** `off` is something optional that is not set up. Only a `fault` fails `doctor`. */
  status: 'ok' | 'off' | 'warning' | 'fault';
  /** What was seen and, unless all is well, what to do. It never holds a secret. */
  detail: string;
}

/** One question of `doctor`. It changes nothing and sends no message. An error is a fault. */
export interface Check {
  name: string;
  run(): Finding | Promise<Finding>;
}
