import type { AdminAction, AdminView, LoadFigures } from '../../api/admin.ts';

/** The tables of the admin page. */
export interface AdminTables {
  /** Links that have yet to be used, and the sessions that they became. Secrets are stored only as their SHA-256. */
  admin_keys: { hash: string; kind: 'link' | 'session'; label: string; expires_at: number };
  /** It holds no names: those are looked up in `players`. */
  admin_log: {
    /** In the order of `at`. */
    id: string;
    at: number;
    via: AdminView['via'];
    /** A link's label, or the hash of an identity. */
    admin: string;
    action: AdminAction;
    subject: string;
    player_id: string | null;
  };
  /** What admins have chosen, each value as JSON. */
  choices: { name: string; value: string };
  reports: {
    id: string;
    reporter_id: string;
    player_id: string;
    kind: 'name' | 'chat';
    text: string;
    made_at: number;
    /** 1 until an admin has dealt with it. */
    open: number;
  };
  /** Each process's peaks in each minute since 1970. */
  load_samples: { minute: number; process: string } & LoadFigures;
}
