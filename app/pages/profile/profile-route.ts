/** No track can have this id. */
export const profileRoute = '_profil'
