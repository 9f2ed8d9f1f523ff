import { decomposeColor, getContrastRatio, recomposeColor } from '@mui/material/styles';

/** Enough for text on white to stay above 4.5 on the colour's own tints too. */
const contrast = 5.5;

/** The colour, darkened until it reads as text. Its grey goes first, since plain darkening turns it muddy. */
export function readable(colour: string): string {
  if (getContrastRatio(colour, '#fff') >= contrast) return colour;
  const [red, green, blue] = decomposeColor(colour).values;
  const grey = Math.min(red, green, blue, 8);
  const darker = (channel: number) => (channel - grey) * 0.985;
  return readable(
    recomposeColor({ type: 'rgb', values: [darker(red), darker(green), darker(blue)] }),
  );
}
