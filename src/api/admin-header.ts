/** Every request of the admin page has it. No form can send it, and no other site's script without asking first. */
export const ADMIN_HEADER = 'x-coinop-admin';
