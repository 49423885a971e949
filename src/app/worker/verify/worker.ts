import { expose } from 'comlink';
import { VerifyService } from './service.ts';

expose(new VerifyService());
void navigator.locks.request(self.name, () => new Promise(() => postMessage('alive')));
