/** A draw that has been offered, and the roles that have yet to accept it. */
export interface DrawOffer {
  by: string;
  waitingFor: readonly string[];
}

export type DrawWord = 'offer' | 'accept' | 'decline';
