/** A replay that runs faster than this plays no effects, which would be only noise. */
export const MAX_HEARD_SPEED = 2;

export const CHANNELS = ['effects', 'music'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Where a new player's sliders stand. */
const SLIDERS: Readonly<Record<Channel, number>> = { effects: 0.8, music: 0.6 };

export type ChannelSettings = {
  readonly muted: boolean;
  /** The slider's place, from 0 to 1. */
  readonly volume: number;
};

export type SoundSettings = {
  readonly effects: ChannelSettings;
  readonly music: ChannelSettings;
  /** The ids of the tracks that the player has switched off. */
  readonly tracksOff: readonly string[];
};

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function readChannel(value: unknown, channel: Channel): ChannelSettings {
  const { muted, volume } = fieldsOf(value);
  const isNumber = typeof volume === 'number' && Number.isFinite(volume);
  return {
    muted: muted === true,
    volume: isNumber ? Math.min(1, Math.max(0, volume)) : SLIDERS[channel],
  };
}

/** Makes settings of whatever was saved: each field that is missing or unusable gets its default. */
export function readSettings(value: unknown): SoundSettings {
  const { effects, music, tracksOff } = fieldsOf(value);
  return {
    effects: readChannel(effects, 'effects'),
    music: readChannel(music, 'music'),
    tracksOff: Array.isArray(tracksOff) ? tracksOff.filter((id) => typeof id === 'string') : [],
  };
}

export function isAudible({ muted, volume }: ChannelSettings): boolean {
  return !muted && volume > 0;
}

/** A channel made audible. A slider at zero goes back to its default, or unmuting would seem to do nothing. */
export function unmuted(settings: SoundSettings, channel: Channel): ChannelSettings {
  return { muted: false, volume: settings[channel].volume || SLIDERS[channel] };
}
