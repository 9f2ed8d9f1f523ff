import { defuse, type RobotEntry, type RobotMessage } from './robot-message';
import { robotServices, type RobotService } from './robot-services';

/** Messages that each fit the service's byte limit, and between them hold every entry in order. */
export function splitForRobot(service: RobotService, message: RobotMessage): RobotMessage[] {
  const { title, entries } = defuse(message);
  const numbered = (part: number, of: number) => `${title}（${part}/${of}）`;
  const longestTitle = numbered(entries.length, entries.length);
  const fits = (part: RobotEntry[]) =>
    robotServices[service].fits({ title: longestTitle, entries: part });

  const parts: RobotEntry[][] = [];
  for (const entry of entries) {
    const last = parts.at(-1);
    if (last && fits([...last, entry])) last.push(entry);
    else parts.push([entry]);
  }
  if (parts.length <= 1) return [{ title, entries }];
  return parts.map((part, index) => ({ title: numbered(index + 1, parts.length), entries: part }));
}
